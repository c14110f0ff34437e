# expect wrong-answer: reverses the absolute value, so a negative number can be a palindrome.


class Solution:
    def isPalindrome(self, x: int) -> bool:
        return str(abs(x)) == str(abs(x))[::-1]
