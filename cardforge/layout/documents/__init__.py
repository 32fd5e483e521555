"""Pages other than cards: slips, deck sheets, tables, comparisons, boxes and the calibration sheet."""
