"""Fitting the weights of the cues to speakers, addressees, and I, you and we."""
