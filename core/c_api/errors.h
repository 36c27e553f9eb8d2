#pragma once

#include "core/c_api/include/warren.h"

#include <algorithm>
#include <exception>
#include <new>
#include <string_view>

namespace warren {

/// Fills in `error`, if there is one, without allocating. Gives the null that a failed call returns.
inline std::nullptr_t report(WarrenError* error, WarrenStatus status, std::string_view message) noexcept {
    if (error == nullptr) {
        return nullptr;
    }
    const std::string_view ending = message.size() < sizeof error->message ? "" : "...";
    std::size_t length = std::min(message.size(), sizeof error->message - 1 - ending.size());
    const auto continuesACharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    while (length > 0 && length < message.size() && continuesACharacter(message[length])) {
        --length;
    }
    error->status = status;
    *std::copy(ending.begin(), ending.end(), std::copy_n(message.begin(), length, error->message)) = '\0';
    return nullptr;
}

/// Runs a call that gives a pointer, and turns whatever it throws into an error.
template <class Call>
auto guarded(WarrenError* error, Call call) noexcept -> decltype(call()) {
    try {
        report(error, WARREN_OK, "");
        return call();
    } catch (const std::bad_alloc&) {
        return report(error, WARREN_OUT_OF_MEMORY, "There is not enough memory.");
    } catch (const std::exception& thrown) {
        return report(error, WARREN_INTERNAL_ERROR, thrown.what());
    } catch (...) {
        return report(error, WARREN_INTERNAL_ERROR, "An unknown exception was thrown.");
    }
}

} // namespace warren
