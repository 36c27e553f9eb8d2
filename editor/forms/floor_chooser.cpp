#include "editor/forms/floor_chooser.h"

#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"

namespace warren {

FloorChooser::FloorChooser(Document& document) {
    setObjectName("floorChooser");
    setToolTip(tr("The floor on show"));
    setAccessibleName(tr("Floor"));
    setMinimumContentsLength(12);
    const auto showCurrent = [this, &document] { setCurrentIndex(findText(qtText(document.selection().floor))); };
    connect(&document, &Document::selectionChanged, this, showCurrent);
    connect(&document, &Document::changed, this, [this, &document, showCurrent](const ChangeSet& changes) {
        if (changes.opened || changes.floorList) {
            clear();
            for (const auto& floor : document.project().floors) {
                addItem(icon("floor"), qtText(floor->id));
            }
            showCurrent();
        }
    });
    connect(this, &QComboBox::activated, this, [this, &document](int row) {
        document.setSelection({{}, FloorId(itemText(row).toStdString()), document.selection().templateId});
    });
}

} // namespace warren
