"""Computer players for any game: a view goes in, an action comes out."""
