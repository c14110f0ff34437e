# expect wrong-answer: asks whether there is enough money, and not which bills


class Solution:
    def lemonadeChange(self, bills: list[int]) -> bool:
        return all(5 * served >= bill - 5 for served, bill in enumerate(bills))
