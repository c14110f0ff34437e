# Rewrite the numeral until it has only ones, and count them.


class Solution:
    def romanToInt(self, s: str) -> int:
        rules = "IV=IIII IX=VIIII XL=XXXX XC=LXXXX CD=CCCC CM=DCCCC M=DD D=CCCCC C=LL L=XXXXX X=VV V=IIIII"
        for rule in rules.split():
            s = s.replace(*rule.split("="))
        return len(s)
