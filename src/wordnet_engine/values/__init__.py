"""Values that know no rules: tiles, boards, actions, verdicts, events and dice."""
