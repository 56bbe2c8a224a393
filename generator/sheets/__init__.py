"""Cards, boards, cut-outs and text in; Sheets of paper out, bound into a Document."""
