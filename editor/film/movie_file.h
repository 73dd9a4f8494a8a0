#pragma once

#include "core/staged_file.h"

#include <QImage>
#include <QProcess>

namespace populace {

/// Encodes an MP4 file through `ffmpeg`. Unless it is finished, nothing is left of it.
class MovieFile {
public:
    /// Fails if there is no `ffmpeg`, and says what to install.
    static Status checkEncoder();

    MovieFile(const std::filesystem::path& file, QSize size, double rate);
    MovieFile(const MovieFile&) = delete;
    MovieFile& operator=(const MovieFile&) = delete;
    ~MovieFile();

    Status add(const QImage& frame);
    /// Adds the sound, which is a WAV file, and puts the movie in place.
    Status finish(const std::filesystem::path& sound);

private:
    void start(const QStringList& arguments);
    Status awaitEncoder();

    std::filesystem::path name_;
    StagedFile silent_;
    StagedFile file_;
    QProcess encoder_;
};

} // namespace populace
