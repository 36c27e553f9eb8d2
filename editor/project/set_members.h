#pragma once

#include "editor/forms/form.h"

namespace warren {

/// Adds a list of every template with its thumbnail, ticked where it is in the selected sets.
void addSetMembers(Form& form, Document& document);

} // namespace warren
