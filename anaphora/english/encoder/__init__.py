"""The downloaded encoder, and the pair networks that read it for a weights file of 0.2.0.

Only `installation`, `links` and `weights` can be imported without the `neural` extra.
"""
