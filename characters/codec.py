from campaigns.codec import decode, encode

__all__ = ["decode", "encode"]
