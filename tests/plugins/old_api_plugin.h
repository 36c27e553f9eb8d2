#pragma once

#include <QObject>

#include <cstdlib>

class OldApiPlugin : public QObject {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "warren.Plugin/0")

public:
    /// None of a refused plugin's code may run.
    OldApiPlugin() { std::abort(); }
};
