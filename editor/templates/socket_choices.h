#pragma once

#include "editor/forms/form.h"

namespace warren {

/// "No socket", whose value is empty, and then each socket with its badge.
std::vector<Choice> doorSocketChoices(const Project& project);

inline std::optional<SocketId> chosenSocket(const std::string& value) {
    return value.empty() ? std::nullopt : std::optional(SocketId(value));
}

inline std::string socketChoiceValue(const std::optional<SocketId>& socket) {
    return socket.value_or(SocketId()).text();
}

} // namespace warren
