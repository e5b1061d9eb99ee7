from datetime import datetime, time, timedelta

import pytest

from dcw_print.authoring.sheets.number_format import shown

MOMENT = datetime(2030, 3, 5, 14, 7, 9)
MONEY = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
CASES = [
    (2.0, "General", "2"),
    (0.1 + 0.2, "General", "0.3"),
    (-1.5, "General", "-1.5"),
    (600, "0000", "0600"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (1.005, "0.00", "1.01"),
    (0.5, "#.##", ".5"),
    (0.125, "0.0%", "12.5%"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (1500000, '0.0,,"M"', "1.5M"),
    (-1500, '"$"#,##0', "-$1,500"),
    (-5, "#,##0_);[Red](#,##0)", "(5)"),
    (0, "+0;-0", "+0"),
    (0, '+0;-0;"none"', "none"),
    (12.5, "#,##0.00\\ [$€-407]", "12.50 €"),
    (1500, MONEY, "$1,500.00"),
    (0, MONEY, "$-"),
    (5551234, "[<=9999999]###-####;(###) ###-####", "555-1234"),
    (2025551234, "[<=9999999]###-####;(###) ###-####", "(202) 555-1234"),
    (630, "00\\:00", "06:30"),
    (3, '0" mg"', "3 mg"),
    (3, 'General" days"', "3 days"),
    (1.5, "# ?/?", "1 1/2"),
    (0.75, "# ?/?", "3/4"),
    (0.5, "?/8", "4/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (0.00012, "0.0E+0", "1.2E-4"),
    ("Ann", '"Dr "@', "Dr Ann"),
    (time(6), "h:mm", "6:00"),
    (time(0, 5), "h:mm AM/PM", "12:05 AM"),
    (time(6, 19, 59, 999_000), "hh:mm", "06:20"),
    (time(0, 1, 2, 340_000), "mm:ss.0", "01:02.3"),
    (timedelta(hours=30, minutes=5), "[h]:mm", "30:05"),
    (MOMENT, "m/d/yy\\ h:mm:ss", "3/5/30 14:07:09"),
    (MOMENT, 'ddhhmm"Z" mmm yy', "051407Z Mar 30"),
    (MOMENT, "dddd, mmmm d, yyyy", "Tuesday, March 5, 2030"),
    (MOMENT, "[$-407]d\\. mmmm yyyy;@", "5. März 2030"),
    (MOMENT, "mm-dd-yy", "2030-03-05"),
]


@pytest.mark.parametrize(("value", "style", "words"), CASES)
def test_a_value_is_shown_as_its_format_says(value, style, words):
    assert shown(value, style) == words
