"""The `neural` resolver's extra cue: a frozen encoder, and a small fitted network that reads it.

Only `installation`, `links` and `weights` can be imported without the `neural` extra.
"""
