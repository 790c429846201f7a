"""One number, as its words arrive."""

from normwer.errors import LimitError

MAX_DIGITS = 100_000
# Python refuses to convert between integers and text not far above this.
_MAX_AMOUNT_DIGITS = 4_000


class Figure:
    """An amount, to which "five" adds after "twenty", until it becomes a row of digits such as a year."""

    def __init__(self) -> None:
        self.amount: int | None = None
        self.row = ""

    def __bool__(self) -> bool:
        return self.amount is not None or bool(self.row)

    def __str__(self) -> str:
        return self.row if self.amount is None else str(self.amount)

    def append(self, digits: str) -> None:
        self.amount, self.row = None, str(self) + digits
        if len(self.row) > MAX_DIGITS:
            raise LimitError(f"a number may have {MAX_DIGITS:,} digits at most")

    def add(self, value: int) -> None:
        """Put a value below 100 in the amount's empty places or, if they are taken, behind it."""
        if not self:
            self.amount = value
        elif self.amount is not None and self.amount % (10 if value < 10 else 100) == 0:
            self.amount += value
        else:
            self.append(str(value))

    def fill_last_place(self, digit: int) -> None:
        if self.amount is None:
            self.row = self.row[:-1] + str(digit)
        else:
            self.amount += digit

    def scale(self, factor: int) -> bool:
        """Multiply by a power of ten, unless that leaves a fraction."""
        if not self:
            self.amount = factor
        elif self.amount is not None:
            # The thousands have had their own scale word: "two million three thousand".
            self.amount += self.amount % 1000 * (factor - 1)
        elif (product := whole_number(self.row, factor)) is not None:
            self.amount, self.row = product, ""
        else:
            return False
        return True


def whole_number(digits: str, factor: int = 1) -> int | None:
    """The product, where the digits are a decimal number and the product is whole."""
    whole, _, fraction = digits.partition(".")
    if len(digits) > _MAX_AMOUNT_DIGITS or not (whole + fraction).isdecimal():
        return None
    product, rest = divmod(int(whole + fraction) * factor, int(10 ** len(fraction)))
    return None if rest else product
