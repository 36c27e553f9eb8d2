#pragma once

#include "core/extension/registry.h"

namespace warren {

/// It uses no Qt, so that `libwarren` has it too.
std::shared_ptr<const SocketRulePlugin> tiersRule();

} // namespace warren
