"""What every game gets, each built on the frame."""
