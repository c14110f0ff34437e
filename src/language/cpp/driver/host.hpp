// What the host program offers to the library that a solution is compiled into.
#ifndef KATA_HOST_HPP
#define KATA_HOST_HPP

#include <cstddef>
#include <string_view>

#pragma GCC visibility push(default)

namespace kata_driver {

// A value of a request. It lasts until the reply. An object is read as the list of its values.
struct Json {
    long long integer = 0;
    double real = 0;
    const char* characters = nullptr;
    const Json* items = nullptr;
    std::size_t size = 0;
    bool is_null = false;

    const Json& operator[](std::size_t index) const;
    std::string_view text() const;
    bool is(const char* word) const;
    char character() const;
};

// These build the reply's value. Commas are put in as needed.
void open_list();
void close_list();
void write_null();
void write_bool(bool value);
void write_integer(long long value);
void write_real(double value);
void write_text(const char* bytes, std::size_t size);
void open_maze();
void close_maze();

// What came back is no value. The words follow "returned".
void refuse(const char* what);

void start_clock();
void stop_clock();

void set_directions(const Json& directions);
const char* next_order();

[[noreturn]] void crash(const char* message);
[[noreturn]] void precondition_failed(const char* condition, const char* function) noexcept;

// How to handle one type of node, which may be the solution's own.
struct NodeType {
    // Any other record is a `table`, with a row for each node: its fields, and the rows that it links to.
    enum Shape { list, tree, graph, table } shape;
    std::size_t fields;
    void* (*make)(int value);
    long long (*get)(const void* node, std::size_t field);
    void (*set)(void* node, std::size_t field, int value);
    std::size_t (*degree)(const void* node);
    const void* (*follow)(const void* node, std::size_t link);
    void (*attach)(void* node, std::size_t link, void* target);
    // Null unless the type calls `forget_node`: any other node may have been deleted already.
    void (*destroy)(void* node);

    long long value(const void* node) const { return get(node, 0); }
};

void* read_nodes(const NodeType& type, const Json& json);
void write_nodes(const NodeType& type, const void* root);
// Links the tail of one list to the node at this position of another, or of the same. Returns the head.
void* link(const NodeType& type, void* head, const void* other, long long position);
void* node_holding(const NodeType& type, void* root, long long value);
void forget_node(void* node);

// The number of the argument that a node was made for, or 0. No two arguments share one, even across cases.
std::size_t origin_of(const void* node);
void write_node_of(const NodeType& type, const void* node, std::size_t origin);
void write_index_in(const NodeType& type, const void* node, std::size_t origin);
void write_copy_of(const NodeType& type, const void* root, std::size_t origin);

// The hidden argument of the current case, and the questions about it.
namespace secret {
void hide(const Json& value);
long long calls();
bool at_least(int number);
int compare(int number);
int item(int index);
int length();
}  // namespace secret

}  // namespace kata_driver

// The glue defines it: it reads the arguments, calls the solution and writes the value.
extern "C" void kata_answer(const kata_driver::Json& request);

#pragma GCC visibility pop

#endif
