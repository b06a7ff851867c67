"""Moving house: a campaign, or one character, as a file that another site can take in."""
