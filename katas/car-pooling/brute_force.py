# Count the people in the car at the start of each trip.


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        return all(
            sum(people for people, start, end in trips if start <= place < end) <= capacity for _, place, _ in trips
        )
