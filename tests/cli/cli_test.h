#pragma once

#include "editor/host/files.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace warren::test {

struct Finished {
    int status = -1;
    std::string output;
    std::string messages;

    nlohmann::json json() const { return nlohmann::json::parse(output); }
};

/// Runs the real program in an empty folder, with no display.
class Cli : public testing::Test {
protected:
    static QString source(const std::string& relative) { return QString::fromStdString(sourcePath(relative).string()); }
    static QString crypt() { return source("resources/samples/crypt.warren"); }
    static QString impossible() { return source("tests/data/cases/not_planar.warren"); }

    void start(QProcess& process, const QStringList& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(WARREN_PROGRAM, arguments);
    }

    static Finished finish(QProcess& process) {
        EXPECT_TRUE(process.waitForFinished(100'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Finished run(const QStringList& arguments) const {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    QString path(const QString& name) const { return folder_.filePath(name); }
    std::string contents(const QString& name) const { return readFile(path(name)).value().toStdString(); }

private:
    QTemporaryDir folder_;
};

} // namespace warren::test
