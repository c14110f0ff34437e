// Conversions between JSON and whatever types a solution declares.
//
// These are instantiated after every edit, so they leave all the work that they can to the host.
#ifndef KATA_CONVERT_HPP
#define KATA_CONVERT_HPP

#include <array>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "host.hpp"

namespace kata_driver {

template <class T>
concept Text = std::is_convertible_v<const T&, std::string_view>;
template <class T>
concept Sequence = !Text<T> && requires(const T& items) {
    items.begin() != items.end();
};
template <class T>
concept Tuple = !Sequence<T> && requires {
    std::tuple_size<T>::value;
};
template <class T>
concept Maze = requires(const T& maze) {
    maze[0][0].n&& maze[0][0].w;
};

// The glue specialises it for each record, with pointers to its members: `fields`, and `links` or one `list`.
template <class T>
struct Layout {};
template <class T>
concept Record = requires {
    Layout<T>::fields;
};
template <class T>
concept NodePointer = std::is_pointer_v<T> &&(Record<std::remove_pointer_t<T>> || requires(T node) { node->val; });

template <class Node>
consteval NodeType::Shape shape_of_node() {
    if constexpr (Record<Node>) return NodeType::table;
    if constexpr (requires(Node node) { node.neighbors; }) return NodeType::graph;
    if constexpr (requires(Node node) { node.left; }) return NodeType::tree;
    return NodeType::list;
}

template <class Node>
struct Nodes {
    static constexpr NodeType::Shape shape = shape_of_node<Node>();

    static constexpr bool has_list = shape == NodeType::graph || requires { Layout<Node>::list; };

    static auto& list(auto* node) {
        if constexpr (Record<Node>) {
            return node->*Layout<Node>::list;
        } else {
            return node->neighbors;
        }
    }

    static auto& slot(auto* node, [[maybe_unused]] std::size_t link) {
        if constexpr (has_list) {
            return list(node)[link];
        } else if constexpr (Record<Node>) {
            return node->*Layout<Node>::links[link];
        } else if constexpr (shape == NodeType::tree) {
            return link == 0 ? node->left : node->right;
        } else {
            return node->next;
        }
    }

    static auto& field(auto* node, [[maybe_unused]] std::size_t index) {
        if constexpr (Record<Node>) {
            return node->*Layout<Node>::fields[index];
        } else {
            return node->val;
        }
    }

    static constexpr std::size_t fields() {
        if constexpr (Record<Node>) return Layout<Node>::fields.size();
        return 1;
    }

    static void* make(int value) {
        if constexpr (requires { new Node(value); }) {
            return new Node(value);
        } else if constexpr (requires { new Node(); }) {
            Node* node = new Node();
            set(node, 0, value);
            return node;
        } else {
            return new Node(value, value);
        }
    }

    static long long get(const void* node, std::size_t index) { return field(static_cast<const Node*>(node), index); }

    static void set(void* node, std::size_t index, int value) {
        auto& member = field(static_cast<Node*>(node), index);
        const_cast<std::remove_cvref_t<decltype(member)>&>(member) = value;
    }

    static std::size_t degree([[maybe_unused]] const void* node) {
        if constexpr (has_list) {
            return list(static_cast<const Node*>(node)).size();
        } else if constexpr (Record<Node>) {
            return Layout<Node>::links.size();
        }
        return shape == NodeType::tree ? 2 : 1;
    }

    static const void* follow(const void* node, std::size_t link) { return slot(static_cast<const Node*>(node), link); }

    static void attach(void* node, std::size_t link, void* target) {
        if constexpr (has_list) list(static_cast<Node*>(node)).push_back(nullptr);
        slot(static_cast<Node*>(node), link) = static_cast<Node*>(target);
    }

    static void destroy(void* node) { delete static_cast<Node*>(node); }

    static constexpr bool is_supplied = requires { typename Node::kata_supplied; };
    static constexpr NodeType type{
        shape, fields(), make, get, set, degree, follow, attach, is_supplied ? destroy : nullptr};
};

template <NodePointer T>
constexpr const NodeType& node_type = Nodes<std::remove_const_t<std::remove_pointer_t<T>>>::type;

// Types that can hold the same values have the same form.
template <class T>
consteval int form() {
    if constexpr (Maze<T>) {
        return 1;
    } else if constexpr (std::is_same_v<T, char>) {
        return 2;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return 3;
    } else if constexpr (Text<T>) {
        return 4;
    } else if constexpr (NodePointer<T>) {
        return 5 + node_type<T>.shape;
    } else if constexpr (Record<T>) {
        return 9;
    } else if constexpr (Sequence<T>) {
        return 10 + form<typename T::value_type>();
    } else {
        return 10 + form<std::tuple_element_t<0, T>>();
    }
}

template <class T>
void read(const Json& json, T& into) {
    if constexpr (Maze<T>) {
        into = T(json[0].size);
        for (std::size_t y = 0; y < json[0].size; ++y) {
            const Json& row = json[0][y];
            into[y] = typename T::value_type(row.size);
            for (std::size_t x = 0; x < row.size; ++x) {
                const int walls = row.characters[x] - (row.characters[x] <= '9' ? '0' : 'a' - 10);
                auto& cell = into[y][x];
                cell.n = walls & 1, cell.e = walls & 2, cell.s = walls & 4, cell.w = walls & 8;
            }
        }
    } else if constexpr (std::is_same_v<T, char>) {
        into = json.character();
    } else if constexpr (std::is_floating_point_v<T>) {
        into = static_cast<T>(json.real);
    } else if constexpr (std::is_integral_v<T>) {
        into = static_cast<T>(json.integer);
    } else if constexpr (Text<T>) {
        into = json.text();
    } else if constexpr (NodePointer<T>) {
        into = static_cast<T>(read_nodes(node_type<T>, json));
    } else if constexpr (Record<T>) {
        into = *static_cast<T*>(read_nodes(node_type<T*>, json));
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        if (json.size != std::tuple_size_v<T>) crash("an argument does not have the length of its declared type");
        std::size_t index = 0;
        if constexpr (Sequence<T>) {
            for (auto& item : into) kata_driver::read(json[index++], item);
        } else {
            std::apply([&](auto&... parts) { (kata_driver::read(json[index++], parts), ...); }, into);
        }
    } else {
        // No room to spare, so that the sanitizer sees a step past the end.
        into = T(json.size);
        const Json* next = json.items;
        for (auto&& item : into) {
            if constexpr (std::is_same_v<typename T::value_type, bool>) {
                item = next++->integer != 0;
            } else {
                kata_driver::read(*next++, item);
            }
        }
    }
}

template <class T>
void write(const T& value) {
    if constexpr (Maze<T>) {
        open_maze();
        for (const auto& row : value) {
            if (row.size() != value[0].size()) refuse("a maze whose rows differ in length");
            std::string digits;
            for (const auto& cell : row) digits += "0123456789abcdef"[cell.n + 2 * cell.e + 4 * cell.s + 8 * cell.w];
            write_text(digits.data(), digits.size());
        }
        close_maze();
    } else if constexpr (std::is_same_v<T, char>) {
        write_text(&value, 1);
    } else if constexpr (std::is_same_v<T, bool>) {
        write_bool(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        write_real(static_cast<double>(value));
    } else if constexpr (std::is_integral_v<T>) {
        const auto narrowed = static_cast<long long>(value);
        if (static_cast<T>(narrowed) != value || (narrowed > 0) != (value > 0)) refuse("an integer too large for long");
        write_integer(narrowed);
    } else if constexpr (Text<T>) {
        const std::string_view text = value;
        write_text(text.data(), text.size());
    } else if constexpr (NodePointer<T>) {
        write_nodes(node_type<T>, value);
    } else if constexpr (Record<T>) {
        write_nodes(node_type<T*>, &value);
    } else if constexpr (Sequence<T>) {
        open_list();
        for (const typename T::value_type& item : value) kata_driver::write(item);
        close_list();
    } else if constexpr (Tuple<T>) {
        open_list();
        std::apply([](const auto&... parts) { (kata_driver::write(parts), ...); }, value);
        close_list();
    } else {
        value ? kata_driver::write(*value) : write_null();
    }
}

// The parameters of a function or method, for `decltype`.
template <class Result, class... Params>
std::tuple<Params...>* params_of(Result (*)(Params...));
template <class Result, class Owner, class... Params>
std::tuple<Params...>* params_of(Result (Owner::*)(Params...));
template <class Result, class Owner, class... Params>
std::tuple<Params...>* params_of(Result (Owner::*)(Params...) const);

template <class Params, std::size_t index>
using Param = std::tuple_element_t<index, std::remove_pointer_t<Params>>;

template <class T>
struct Storage {
    using type = T;
};
template <class T>
struct Storage<std::span<T>> {
    using type = std::vector<std::remove_const_t<T>>;
};

// What holds the argument for a parameter that is declared one way, and that LeetCode declares another.
template <class Declared, class Usual, class Held = typename Storage<std::remove_cvref_t<Declared>>::type>
requires(form<Held>() == form<Usual>()) using Argument = Held;

template <class Declared, class Held>
using Passed = std::conditional_t<std::is_rvalue_reference_v<Declared>, Held&&, Held&>;

}  // namespace kata_driver

#endif
