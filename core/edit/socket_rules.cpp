#include "core/edit/socket_rules.h"

#include "core/constraints/socket_table.h"

namespace warren {
namespace {

bool hasPluginRule(const Socket& socket) {
    return socket.rule && !socket.rule->plugin.empty();
}

template <class Change>
void changeSocketRule(Socket& socket, Change change) {
    const SocketRule onlyItself{.fits = {socket.id}};
    SocketRule rule = socket.rule.value_or(onlyItself);
    change(rule);
    socket.rule = rule == onlyItself ? std::nullopt : std::optional(std::move(rule));
}

void setSocketAnswer(std::vector<Socket>& sockets, Socket& own, const Socket& other, bool fits) {
    if (hasPluginRule(own) || askSocket(own, &other, {}).fits == fits) {
        return;
    }
    changeSocketRule(own, [&](SocketRule& rule) {
        if (std::exchange(rule.fitsAny, false)) {
            rule.fits.clear();
            std::ranges::transform(sockets, std::back_inserter(rule.fits), &Socket::id);
        }
        if (fits) {
            rule.fits.push_back(other.id);
        } else {
            std::erase(rule.fits, other.id);
        }
    });
}

void makeOthersAgree(std::vector<Socket>& sockets, const Socket& own, const Registry& registry) {
    for (Socket& other : sockets) {
        setSocketAnswer(sockets, other, own, askSocket(own, &other, registry).fits);
    }
}

} // namespace

Project withSocketFit(Project project, const SocketId& own, const std::optional<SocketId>& other, bool fits,
                      RuleSides sides) {
    std::vector<Socket>& sockets = project.sockets;
    Socket& socket = sockets[indexOf(sockets, own).value()];
    if (!other) {
        changeSocketRule(socket, [&](SocketRule& rule) { rule.fitsPlain = fits; });
        return project;
    }
    Socket& partner = sockets[indexOf(sockets, *other).value()];
    setSocketAnswer(sockets, socket, partner, fits);
    if (sides == RuleSides::Both) {
        setSocketAnswer(sockets, partner, socket, fits);
    }
    return project;
}

Project withWildcard(Project project, const SocketId& own, bool isWildcard, RuleSides sides) {
    const std::size_t index = indexOf(project.sockets, own).value();
    changeSocketRule(project.sockets[index], [&](SocketRule& rule) {
        rule.fitsAny = isWildcard;
        rule.fits = isWildcard ? std::vector<SocketId>{} : std::vector{own};
    });
    if (sides == RuleSides::Both) {
        fitWildcards(project.sockets, index);
        makeOthersAgree(project.sockets, project.sockets[index], {});
    }
    return project;
}

Project withSocketPlugin(Project project, const SocketId& own, const std::string& plugin, const Registry& registry,
                         RuleSides sides) {
    Socket& socket = project.sockets[indexOf(project.sockets, own).value()];
    changeSocketRule(socket, [&](SocketRule& rule) { rule.plugin = plugin; });
    if (sides == RuleSides::Both && (plugin.empty() || registry.socketRules.contains(plugin))) {
        makeOthersAgree(project.sockets, socket, registry);
    }
    return project;
}

void fitWildcards(std::vector<Socket>& sockets, std::size_t own) {
    for (const Socket& other : sockets) {
        if (other.rule && other.rule->fitsAny && !hasPluginRule(other)) {
            setSocketAnswer(sockets, sockets[own], other, true);
        }
    }
}

} // namespace warren
