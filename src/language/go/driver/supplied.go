// What a solution may ask for during a case: answers about a hidden argument, and orders of directions.

package driver

import (
	"cmp"
	"fmt"
)

var secret struct {
	// An int64 or a []any of them.
	value any
	calls int64
}

var directions struct {
	letters string
	next    int
}

// AtLeast tells whether the number is at least the hidden one.
func AtLeast(number int) bool {
	return Compare(number) <= 0
}

// Compare gives -1, 0 or 1, as the hidden number is less than this one, equal to it, or greater.
func Compare(number int) int {
	secret.calls++
	return cmp.Compare(secret.value.(int64), int64(number))
}

// Item gives an item of the hidden list.
func Item(index int) int {
	secret.calls++
	if index < 0 || index >= Length() {
		panic(fmt.Sprintf("the API was asked for index %d, and the length is %d", index, Length()))
	}
	return int(secret.value.([]any)[index].(int64))
}

// Length gives that of the hidden list.
func Length() int {
	return len(secret.value.([]any))
}

// RandomizeDirection gives the next order of 'n', 'e', 's' and 'w'. The orders start again when they run out.
func RandomizeDirection() []byte {
	order := []byte(directions.letters[directions.next:][:4])
	directions.next = (directions.next + 4) % len(directions.letters)
	return order
}
