# Send the first person alone, or with each possible partner.


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        if not people:
            return 0
        first, *rest = people
        choices = [rest] + [rest[:i] + rest[i + 1 :] for i, other in enumerate(rest) if first + other <= limit]
        return 1 + min(self.numRescueBoats(left, limit) for left in choices)
