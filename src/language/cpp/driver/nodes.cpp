// Builds lists, trees, graphs and other records, and writes them out, all without recursion.
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "session.hpp"

namespace kata_host {
namespace {

using kata_driver::NodeType;

struct Made {
    std::size_t origin;
    std::size_t index;
    void (*destroy)(void* node);
};

// The nodes of arguments, but for those known to be deleted.
std::unordered_map<const void*, Made> made;
std::size_t arguments_made = 0;

// Each node once, breadth first.
std::vector<const void*> reachable(const NodeType& type, const void* root) {
    if (!root) return {};
    std::vector<const void*> nodes{root};
    std::unordered_set<const void*> seen{root, nullptr};
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        for (std::size_t link = 0; link < type.degree(nodes[at]); ++link) {
            const void* next = type.follow(nodes[at], link);
            if (seen.insert(next).second) nodes.push_back(next);
        }
    }
    return nodes;
}

// A subtree that is used twice is no cycle: memoised solutions share them.
bool has_cycle(const NodeType& type, const void* root) {
    if (!root) return false;
    std::vector<std::pair<const void*, std::size_t>> path{{root, 0}};
    std::unordered_map<const void*, bool> is_on_path{{root, true}};
    while (!path.empty()) {
        auto& [node, link] = path.back();
        if (link == type.degree(node)) {
            is_on_path[node] = false;
            path.pop_back();
        } else if (const void* next = type.follow(node, link++)) {
            const auto [entry, is_new] = is_on_path.emplace(next, true);
            if (!is_new && entry->second) return true;
            if (is_new) path.emplace_back(next, 0);
        }
    }
    return false;
}

// A list is written as a tree of one link, without the null at its end.
void write_level_order(const NodeType& type, const void* root) {
    using namespace kata_driver;
    if (has_cycle(type, root)) {
        return refuse(type.shape == NodeType::list ? "a list with a cycle" : "a tree with a cycle");
    }
    std::vector<const void*> slots{root};
    std::size_t nodes_left = root ? 1 : 0;
    for (std::size_t at = 0; nodes_left > 0 && !is_value_oversized(); ++at) {
        const void* node = slots[at];
        if (!node) {
            write_null();
            continue;
        }
        write_integer(type.value(node));
        --nodes_left;
        for (std::size_t link = 0; link < type.degree(node); ++link) {
            nodes_left += slots.emplace_back(type.follow(node, link)) != nullptr;
        }
    }
}

void write_adjacency(const NodeType& type, const void* root) {
    using namespace kata_driver;
    const std::vector<const void*> nodes = reachable(type, root);
    std::vector<const void*> by_value(nodes.size());
    for (const void* node : nodes) {
        const auto index = static_cast<std::size_t>(type.value(node)) - 1;
        if (index >= nodes.size() || std::exchange(by_value[index], node)) {
            return refuse("a graph whose nodes are not numbered from 1, each once");
        }
    }
    if (root && root != by_value[0]) return refuse("a node of the graph other than node 1");
    for (const void* node : by_value) {
        open_list();
        for (std::size_t link = 0; link < type.degree(node); ++link) {
            const void* neighbour = type.follow(node, link);
            neighbour ? write_integer(type.value(neighbour)) : refuse("a graph with a null neighbour");
        }
        close_list();
    }
}

void write_table(const NodeType& type, const void* root) {
    using namespace kata_driver;
    const std::vector<const void*> nodes = reachable(type, root);
    std::unordered_map<const void*, long long> rows;
    for (const void* node : nodes) rows.emplace(node, std::ssize(rows));
    for (const void* node : nodes) {
        open_list();
        for (std::size_t field = 0; field < type.fields; ++field) write_integer(type.get(node, field));
        for (std::size_t link = 0; link < type.degree(node); ++link) {
            const void* target = type.follow(node, link);
            target ? write_integer(rows[target]) : write_null();
        }
        close_list();
    }
}

}  // namespace

// A solution may keep addresses from case to case, as keys of a global map, so none is reused until much is held.
// The nodes that a solution makes are never freed: it may keep those on purpose.
void free_old_nodes() {
    if (made.size() < 250'000) return;
    for (const auto& [node, record] : std::exchange(made, {})) {
        if (record.destroy) record.destroy(const_cast<void*>(node));
    }
}

}  // namespace kata_host

namespace kata_driver {
using namespace kata_host;

void* read_nodes(const NodeType& type, const Json& json) {
    const std::size_t origin = ++arguments_made;
    std::vector<void*> nodes;
    const auto make = [&](long long value) {
        void* node = nodes.emplace_back(type.make(static_cast<int>(value)));
        made[node] = {origin, nodes.size() - 1, type.destroy};
        return node;
    };
    if (json.size == 0) return nullptr;
    if (type.shape == NodeType::table) {
        while (nodes.size() < json.size) make(0);
        for (std::size_t at = 0; at < json.size; ++at) {
            for (std::size_t column = 0; column < json[at].size; ++column) {
                const Json& cell = json[at][column];
                column < type.fields
                    ? type.set(nodes[at], column, static_cast<int>(cell.integer))
                    : type.attach(nodes[at], column - type.fields, cell.is_null ? nullptr : nodes[cell.integer]);
            }
        }
        return nodes[0];
    }
    if (type.shape == NodeType::graph) {
        while (nodes.size() < json.size) make(static_cast<long long>(nodes.size()) + 1);
        for (std::size_t at = 0; at < json.size; ++at) {
            for (std::size_t link = 0; link < json[at].size; ++link) {
                type.attach(nodes[at], link, nodes[json[at][link].integer - 1]);
            }
        }
        return nodes[0];
    }
    make(json[0].integer);
    for (std::size_t parent = 0, slot = 1; parent < nodes.size(); ++parent) {
        for (std::size_t link = 0; link < type.degree(nodes[parent]); ++link, ++slot) {
            void* child = slot < json.size && !json[slot].is_null ? make(json[slot].integer) : nullptr;
            type.attach(nodes[parent], link, child);
        }
    }
    return nodes[0];
}

void write_nodes(const NodeType& type, const void* root) {
    open_list();
    if (type.shape == NodeType::table) {
        write_table(type, root);
    } else {
        type.shape == NodeType::graph ? write_adjacency(type, root) : write_level_order(type, root);
    }
    close_list();
}

void* link(const NodeType& type, void* head, const void* other, long long position) {
    if (position < 0) return head;
    void* target = const_cast<void*>(reachable(type, other)[position]);
    if (head) type.attach(const_cast<void*>(reachable(type, head).back()), 0, target);
    return head ? head : target;
}

void* node_holding(const NodeType& type, void* root, long long value) {
    for (const void* node : reachable(type, root)) {
        if (type.value(node) == value) return const_cast<void*>(node);
    }
    return nullptr;
}

void forget_node(void* node) {
    made.erase(node);
    ::operator delete(node);
}

std::size_t origin_of(const void* node) {
    const auto found = made.find(node);
    return found == made.end() ? 0 : found->second.origin;
}

void write_node_of(const NodeType& type, const void* node, std::size_t origin) {
    if (!node) return write_null();
    if (origin == 0 || origin_of(node) != origin) return refuse("a node that is not one of the input's");
    write_integer(type.value(node));
}

void write_index_in(const NodeType&, const void* node, std::size_t origin) {
    if (node && (origin == 0 || origin_of(node) != origin)) return refuse("a node that is not one of the list's");
    write_integer(node ? static_cast<long long>(made[node].index) : -1);
}

void write_copy_of(const NodeType& type, const void* root, std::size_t origin) {
    for (const void* node : reachable(type, root)) {
        if (origin != 0 && origin_of(node) == origin) return refuse("a copy that shares a node with the original");
    }
    write_nodes(type, root);
}

}  // namespace kata_driver
