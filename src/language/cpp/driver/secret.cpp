// Answers a solution's questions about the hidden argument of the current case.
#include <string>

#include "session.hpp"

namespace kata_driver::secret {
namespace {

Json hidden;
long long calls_made;

}  // namespace

void hide(const Json& value) {
    hidden = value;
    calls_made = 0;
}

long long calls() {
    return calls_made;
}

bool at_least(int number) {
    return compare(number) <= 0;
}

int compare(int number) {
    ++calls_made;
    return (hidden.integer > number) - (hidden.integer < number);
}

int item(int index) {
    ++calls_made;
    if (index < 0 || index >= length()) {
        const std::string asked = "the API was asked for index " + std::to_string(index);
        crash((asked + ", and the length is " + std::to_string(length())).c_str());
    }
    return static_cast<int>(hidden[index].integer);
}

int length() {
    return static_cast<int>(hidden.size);
}

}  // namespace kata_driver::secret
