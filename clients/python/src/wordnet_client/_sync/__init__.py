# Written by clients/python/generate.py. Do not edit.
