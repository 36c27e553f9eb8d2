#pragma once

#include <cstdint>

namespace warren {

enum class EditCommand : std::uint8_t {
    Cut,
    Copy,
    Paste,
    PasteInPlace,
    Duplicate,
    Delete,
    Rename,
    SelectAll,
    SelectNone
};

/// A widget that the Edit menu serves while it has focus.
class EditTarget {
public:
    virtual ~EditTarget() = default;

    /// Whether the command would do anything now. It must be quick.
    virtual bool canEdit(EditCommand /*command*/) const { return false; }
    /// Called only when `canEdit`. Cut arrives as Copy and then Delete.
    virtual void edit(EditCommand /*command*/) {}
};

} // namespace warren
