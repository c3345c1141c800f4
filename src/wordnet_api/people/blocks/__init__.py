"""Players whom someone will not meet."""
