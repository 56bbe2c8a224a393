"""Files, tables and decks that cannot be read, and what was skipped or guessed in those that can."""

from generator.i18n import N_

SENTENCES = {
    "source-missing": N_("There is no such file. Check its name and the folder you are in."),
    "source-missing-near": N_("There is no such file. Did you mean “{near}”?"),
    "source-folder": N_("This is a folder. Give the name of a file inside it."),
    "source-device": N_("This is a device, not a file. Give the name of a saved file."),
    "source-forbidden": N_(
        "This file cannot be opened. Close it in other programs, and check that you have permission to read it."
    ),
    "source-unreadable": N_("This file cannot be read ({reason}). Copy it to another folder and try again."),
    "source-too-large": N_(
        "This file is larger than the limit of {most} MB. Save only the part that you need."
    ),
    "source-workbook": N_("This is a spreadsheet, and a text file is needed here. Save it as plain text."),
    "source-pdf": N_(
        "This is a PDF. Copy its contents into a spreadsheet or a plain text file, and use that."
    ),
    "source-document": N_(
        "This is a word processor's document or a presentation. "
        "Copy its contents into a spreadsheet or a plain text file, and use that."
    ),
    "source-picture": N_("This is a picture. Type its contents into a spreadsheet or a plain text file."),
    "source-archive": N_(
        "This is a zip file, a Numbers file or a damaged spreadsheet. Unpack it, or save the table as .xlsx or .csv."
    ),
    "source-not-text": N_(
        "This file is damaged or is not text. Save it again as “CSV UTF-8” or as plain text."
    ),
    "table-markup": N_(
        "This is a web page, XML or JSON. Open it in a spreadsheet and save it as .xlsx or .csv."
    ),
    "table-no-sheets": N_("This is a text file, so it has no sheets. Leave out --sheet."),
    "table-too-large": N_(
        "The table goes past the limit of {rows} rows or {cells} cells. "
        "Copy the part that you need into a new file."
    ),
    "table-cell-too-long": N_("This cell is longer than the limit of {most} characters. Shorten it."),
    "table-stray-quote": N_(
        "A quotation mark opens here and never closes, so it was kept as text. Check this row."
    ),
    "table-joined-lines": N_(
        "Several lines between quotation marks were read as one cell. If they are separate rows, remove the marks."
    ),
}
