#pragma once

#include "editor/forms/edited.h"

namespace warren {

/// Adds a "Custom fields" block: named values that are text, whole numbers, numbers or switches.
/// `id` starts the object names of its widgets.
void addFieldsEditor(Form& form, Document& document, const QString& id, Edited<Fields> edited);

} // namespace warren
