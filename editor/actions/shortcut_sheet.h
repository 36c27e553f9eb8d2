#pragma once

#include "editor/actions/action_registry.h"

namespace warren {

/// Every command and its keys as Markdown: the text of docs/shortcuts.md and of the Help menu's list.
QString shortcutSheet(const ActionRegistry& actions, QKeySequence::SequenceFormat format);

} // namespace warren
