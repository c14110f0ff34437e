# expect wrong-answer: fills a boat with as many people as its limit allows


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        people.sort()
        light, heavy = 0, len(people) - 1
        boats = 0
        while light <= heavy:
            room = limit - people[heavy]
            while light < heavy and people[light] <= room:
                room -= people[light]
                light += 1
            heavy -= 1
            boats += 1
        return boats
