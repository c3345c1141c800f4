"""Waiting for something to happen: long polls, streams and the inbox."""
