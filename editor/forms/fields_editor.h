#pragma once

#include "editor/forms/form.h"

namespace warren {

/// Where the custom fields of the selected things are.
struct FieldsAccess {
    /// Starts the object names of the editor's widgets, such as "room.fields".
    QString id;
    /// The fields of each selected thing. None hides the editor.
    std::function<std::vector<Fields>()> read;
    /// Calls `change` on the fields of each selected thing in the project.
    std::function<void(Project&, const std::function<void(Fields&)>& change)> write;
};

/// Adds a "Custom fields" block: named values that are text, whole numbers, numbers or switches.
void addFieldsEditor(Form& form, Document& document, FieldsAccess access);

} // namespace warren
