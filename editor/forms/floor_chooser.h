#pragma once

#include "editor/document/document.h"

#include <QComboBox>

namespace warren {

/// Shows and sets the document's current floor.
class FloorChooser : public QComboBox {
    Q_OBJECT

public:
    explicit FloorChooser(Document& document);
};

} // namespace warren
