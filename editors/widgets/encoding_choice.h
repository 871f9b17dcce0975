#pragma once

#include <QComboBox>

#include <optional>
#include <string>

namespace fauna {

/// The usual encodings besides UTF-8, by where they are used. Any other may be typed.
class EncodingBox : public QComboBox {
    Q_OBJECT
public:
    EncodingBox();

    /// The name that --encoding would take.
    [[nodiscard]] std::string encoding() const;
};

/// Asks in which encoding a file was saved, and shows how its accented lines read in each. `action` is the
/// caption of the button that accepts. Nothing if the designer cancels.
[[nodiscard]] std::optional<std::string> askEncoding(QWidget* parent, const QString& fileName,
                                                     const std::string& bytes, const QString& action);

} // namespace fauna
