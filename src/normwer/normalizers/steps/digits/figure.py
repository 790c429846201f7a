"""One number, as its words arrive."""

from decimal import Decimal

# Converting digits to an integer takes quadratic time. OpenAI's normalizer stops here too, as Python does.
_MAX_AMOUNT_DIGITS = 4_300


class Figure:
    """An amount, to which "five" adds after "twenty", until it becomes a row of digits such as a year."""

    def __init__(self) -> None:
        self.amount: int | None = None
        # In pieces, since a string would be copied for each digit of an endless row.
        self.row: list[str] = []

    def __bool__(self) -> bool:
        return self.amount is not None or bool(self.row)

    def __str__(self) -> str:
        # By way of Decimal, which has no limit on its digits.
        return "".join(self.row) if self.amount is None else str(Decimal(self.amount))

    def ends_in_point(self) -> bool:
        return bool(self.row) and self.row[-1].endswith(".")

    def append(self, digits: str) -> None:
        if self.amount is not None:
            self.amount, self.row = None, [str(self)]
        self.row.append(digits)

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
            self.row[-1] = self.row[-1][:-1] + str(digit)
        else:
            self.amount += digit

    def scale(self, factor: int) -> bool:
        """Multiply by a power of ten, unless that leaves a fraction."""
        if not self:
            self.amount = factor
        elif self.amount is not None:
            # The thousands have had their own scale word: "two million three thousand".
            self.amount += self.amount % 1000 * (factor - 1)
        elif (product := whole_number(str(self), factor)) is not None:
            self.amount, self.row = product, []
        else:
            return False
        return True


def whole_number(digits: str, factor: int = 1) -> int | None:
    """The product, where the digits are a decimal number and the product is whole."""
    whole, _, fraction = digits.partition(".")
    if max(len(whole), len(fraction)) > _MAX_AMOUNT_DIGITS or not (whole + fraction).isdecimal():
        return None
    product, rest = divmod(int(Decimal(whole + fraction)) * factor, int(10 ** len(fraction)))
    return None if rest else product
