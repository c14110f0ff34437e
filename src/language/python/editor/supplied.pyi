# What a solution may use without importing it, for Pyright and Pylance.
import bisect as bisect
import collections as collections
import functools as functools
import heapq as heapq
import itertools as itertools
import math as math
import operator as operator
import random as random
import re as re
import string as string
import sys as sys
from bisect import bisect_left as bisect_left
from bisect import bisect_right as bisect_right
from bisect import insort as insort
from collections import Counter as Counter
from collections import OrderedDict as OrderedDict
from collections import defaultdict as defaultdict
from collections import deque as deque
from copy import deepcopy as deepcopy
from functools import *  # noqa: F403
from heapq import *  # noqa: F403
from itertools import *  # noqa: F403
from math import ceil as ceil
from math import comb as comb
from math import floor as floor
from math import gcd as gcd
from math import inf as inf
from math import isqrt as isqrt
from math import log2 as log2
from math import sqrt as sqrt
from typing import Any as Any
from typing import Dict as Dict  # noqa: UP035
from typing import List as List  # noqa: UP035
from typing import Optional as Optional
from typing import Set as Set  # noqa: UP035
from typing import Tuple as Tuple  # noqa: UP035

class ListNode:
    val: int
    next: ListNode | None
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None: ...

class TreeNode:
    val: int
    left: TreeNode | None
    right: TreeNode | None
    def __init__(self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None: ...

# Its other members differ from kata to kata.
class Node:
    val: int
    def __init__(self, *members: Any, **named: Any) -> None: ...
    def __getattr__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: Any) -> None: ...

class Interval:
    start: int
    end: int
    def __init__(self, start: int = 0, end: int = 0) -> None: ...

def randomize_direction() -> list[str]: ...
