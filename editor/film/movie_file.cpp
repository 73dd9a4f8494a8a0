#include "film/movie_file.h"

#include "core/language.h"

#include <QStandardPaths>

namespace populace {
namespace {

/// Without the protocol, `ffmpeg` would take a colon in a name for the end of one.
QString ffmpegFile(const std::filesystem::path& file) {
    return "file:" + QString::fromStdString(file);
}

} // namespace

Status MovieFile::checkEncoder() {
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
        return error(say("an MP4 file needs the program ffmpeg; install the package ffmpeg, or "
                         "render PNG files"));
    }
    return Done{};
}

MovieFile::MovieFile(const std::filesystem::path& file, QSize size, double rate)
    : name_(file), silent_(file.string() + ".silent"), file_(file) {
    // Halved colour, which every player can show, needs even sides.
    const bool isEven = size.width() % 2 == 0 && size.height() % 2 == 0;
    start(QString("-f rawvideo -pixel_format bgr0 -video_size %1x%2 -framerate %3 -i pipe:0 "
                  "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 "
                  "-color_trc bt709 -c:v libx264 -crf 17 -pix_fmt %4 -f mp4")
              .arg(size.width())
              .arg(size.height())
              .arg(rate, 0, 'g', 9)
              .arg(isEven ? "yuv420p" : "yuv444p")
              .split(' ')
          << ffmpegFile(silent_.temporaryPath()));
}

MovieFile::~MovieFile() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void MovieFile::start(const QStringList& arguments) {
    encoder_.start("ffmpeg", QStringList{"-nostdin", "-loglevel", "error", "-y"} + arguments);
    encoder_.waitForStarted();
}

Status MovieFile::awaitEncoder() {
    encoder_.closeWriteChannel();
    encoder_.waitForFinished(-1);
    if (encoder_.error() != QProcess::FailedToStart &&
        encoder_.exitStatus() == QProcess::NormalExit && encoder_.exitCode() == 0) {
        return Done{};
    }
    const QString said = QString::fromUtf8(encoder_.readAllStandardError()).simplified().right(400);
    return inFile({error(say("ffmpeg failed: {}",
                             (said.isEmpty() ? encoder_.errorString() : said).toStdString()))},
                  name_);
}

Status MovieFile::add(const QImage& frame) {
    encoder_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
    while (encoder_.bytesToWrite() > 0 && encoder_.waitForBytesWritten(-1)) {
    }
    return encoder_.state() == QProcess::Running ? file_.status() : awaitEncoder();
}

Status MovieFile::finish(const std::filesystem::path& sound) {
    if (Status encoded = awaitEncoder(); !encoded) {
        return encoded;
    }
    start(QStringList{"-i", ffmpegFile(silent_.temporaryPath()), "-f", "wav", "-i",
                      ffmpegFile(sound)} +
              QString("-c:v copy -c:a aac -b:a 192k -movflags +faststart -f mp4").split(' ')
          << ffmpegFile(file_.temporaryPath()));
    const Status joined = awaitEncoder();
    return joined ? file_.commit() : joined;
}

} // namespace populace
