// Each pointer walks through one list, and then through the other.
var getIntersectionNode = function (headA, headB) {
  let [one, other] = [headA, headB];
  while (one !== other) {
    one = one ? one.next : headB;
    other = other ? other.next : headA;
  }
  return one;
};
