"""The daily round: five puzzles for each date, with streaks and a leaderboard."""
