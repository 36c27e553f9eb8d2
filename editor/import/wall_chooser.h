#pragma once

#include "core/import/source_map.h"
#include "core/model/template_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace warren {

/// Picks where a level's walls come from and, for a layer, which of its values or tiles.
class WallChooser : public QWidget {
    Q_OBJECT

public:
    WallChooser();

    /// `inUse` is the choice, or the guess when there is none.
    void showLevel(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& inUse,
                   bool isGuess);

    /// Makes the value in one of the level's cells a wall, or no longer one.
    void toggleValueAt(Point cell);

signals:
    /// None asks for a guess.
    void chosen(const std::optional<warren::WallChoice>& choice);

private:
    void listValues(const SourceMap& map, const SourceLayer& layer, const std::vector<int>& chosenValues);
    void chooseValues();

    QComboBox* sources_;
    QListWidget* values_;
    QLabel* hint_;
    QCheckBox* alsoSolid_;
    /// One for each entry of `sources_`.
    std::vector<std::optional<WallChoice>> choices_;
    std::optional<WallChoice> inUse_;
    /// Whose values are listed.
    const SourceLayer* listed_ = nullptr;
};

} // namespace warren
