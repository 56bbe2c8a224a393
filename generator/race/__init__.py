"""The robot race as pure data: boards, cards, rules, search, generation and notation. No files or drawing."""
