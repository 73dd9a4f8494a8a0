#include "tools/measure_tool.h"

#include "document/qt_text.h"
#include "tools/arrange.h"

namespace populace {
namespace {

class MeasureTool final : public Tool {
public:
    explicit MeasureTool(const Document& document) {
        if (const Vec3 size = boxOfSelection(document).size(); size != Vec3(0)) {
            selectionSize_ = tr("The selection is %L1 × %L2 m, and %L3 m high")
                                 .arg(size.x, 0, 'f', 2)
                                 .arg(size.z, 0, 'f', 2)
                                 .arg(size.y, 0, 'f', 2) +
                             '\n';
        }
    }

    QString hint() const override {
        return selectionSize_ + tr("Click each point to measure from  ·  Click the last again to "
                                   "start anew  ·  Esc finishes");
    }

    bool press(const Vec3& point, float /*heading*/) override {
        if (!points_.empty() && glm::distance(points_.back(), point) < 0.05F) {
            points_.clear();
        } else {
            points_.push_back(point);
        }
        return false;
    }

    ToolPreview previewAt(const Vec3& point) const override {
        if (points_.empty()) {
            return {};
        }
        ToolPreview preview{points_};
        if (points_.size() == 1 || glm::distance(points_.back(), point) >= 0.05F) {
            preview.line.push_back(point);
        }
        float total = 0;
        Vec3 last(0);
        for (std::size_t i = 1; i < preview.line.size(); ++i) {
            last = preview.line[i] - preview.line[i - 1];
            total += glm::length(last);
        }
        QStringList parts{tr("%L1 m").arg(glm::length(last), 0, 'f', 2)};
        if (std::abs(last.y) >= 0.01F) {
            parts << tr("rises %L1 m").arg(last.y, 0, 'f', 2);
        }
        if (preview.line.size() > 2) {
            parts << tr("%L1 m in all").arg(total, 0, 'f', 2);
        }
        preview.caption = parts.join("  ·  ");
        return preview;
    }

private:
    QString selectionSize_;
    std::vector<Vec3> points_;
};

} // namespace

std::unique_ptr<Tool> makeMeasureTool(const Document& document) {
    return std::make_unique<MeasureTool>(document);
}

} // namespace populace
