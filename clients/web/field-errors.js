/**
 * What a form says when the server refuses a field. The first of these entries is used: the field
 * with the fault's code, the field alone, the code for any field, and `any.invalid`.
 */

export const FIELD_ERRORS = {
  "field.username.your_own": "That is your own username. Type your opponent’s.",
  "field.username.unknown": "Nobody has that username. Check how it is spelt.",
  "field.username.repeated": "You have named the same player twice.",
  "field.username.invalid":
    "A username has 3 to 32 letters, digits, dots, hyphens or underscores, and starts with a letter or a digit.",
  "field.player_id.your_own": "That player is you.",
  "field.player_id.unknown": "That player is no longer here.",
  "field.player_id.repeated": "You have named the same player twice.",
  "field.password.too_short": "A password needs 8 characters or more.",
  "field.email.invalid": "Type one email address, such as fox@example.org.",
  "field.reminders": "Reminders need an email address. Add one first.",
  "field.until": "Choose an end that is still to come, and not so far off.",
  "field.starts_at": "Choose a start that is still to come, and within a year.",
  "field.lexicon.unknown": "That word list is no longer here. Choose another.",
  "field.lexicon": "A rated game needs one of the built-in word lists.",
  "field.house_rules": "Those house rules can’t be used in this game. Change one, and try again.",
  "field.handicap": "That head start can’t be used in this game.",
  "field.turn_seconds": "That clock can’t be used in this game. Choose another.",
  "field.time_bank": "That clock can’t be used in this game. Choose another.",
  "field.any.missing": "Fill in the {label}.",
  "field.any.blank": "The {label} needs a letter or a digit.",
  "field.any.offensive": "That {label} is not allowed here. Choose another.",
  "field.any.too_short": "The {label} is too short.",
  "field.any.too_long": "The {label} is too long.",
  "field.any.too_small": "Choose a larger number for the {label}.",
  "field.any.too_large": "Choose a smaller number for the {label}.",
  "field.any.invalid": "Check the {label}, and try again.",
};
