// The marks with which chat templates set off reasoning and turns. A new family needs only rows
// here.
#pragma once

#include <array>
#include <string_view>

namespace make24::prose {

// clang-format off

// Letter case does not count. Any other `<|token|>` is passed over.

struct MarkPair {
  std::string_view open;
  std::string_view close;
};

inline constexpr auto kReasoningMarks = std::to_array<MarkPair>({
    {"<think>",               "</think>"},                // DeepSeek, Qwen, GLM, Nemotron, Phi
    {"<thinking>",            "</thinking>"},
    {"<reasoning>",           "</reasoning>"},
    {"<thought>",             "</thought>"},              // EXAONE Deep, Marco-o1
    {"<scratchpad>",          "</scratchpad>"},
    {"<seed:think>",          "</seed:think>"},           // Seed-OSS
    {"<mm:think>",            "</mm:think>"},             // MiniMax
    {"<think:opensource>",    "</think:opensource>"},     // Hunyuan
    {"[THINK]",               "[/THINK]"},                // Mistral
    {"◁think▷",               "◁/think▷"},                // Kimi-VL
    {"<|open|>think<|sep|>",  "<|close|>think<|sep|>"},   // Kimi K3
    {"<|begin_of_thought|>",  "<|end_of_thought|>"},      // OpenThinker, Sky-T1
    {"<|START_THINKING|>",    "<|END_THINKING|>"},        // Command
    {"<|inner_prefix|>",      "<|inner_suffix|>"},        // Apertus
    {"<|channel|>analysis",   "<|channel|>final"},        // gpt-oss
    {"<|channel|>commentary", "<|channel|>final"},
    {"<|channel>thought",     "<channel|>"},              // Gemma 4
    {"<unused94>",            "<unused95>"},              // MedGemma
    {"",                      "[BEGIN FINAL RESPONSE]"},  // Apriel, whose prompt opens it
});

/// gpt-oss's channels, when a decoder has dropped their tokens.
inline constexpr MarkPair kBareChannels{"analysis", "assistantfinal"};

/// Nothing that follows one of these belongs to the chat.
inline constexpr auto kEndsOfText = std::to_array<std::string_view>({
    "<|endoftext|>", "<|end_of_text|>", "<|return|>"});

inline constexpr auto kEndsOfTurn = std::to_array<std::string_view>({
    "<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<|eot|>", "<|end|>", "<|call|>", "</s>", "<eos>",
    "<|eos|>", "<end_of_turn>", "<turn|>", "<｜end▁of▁sentence｜>", "<|end▁of▁sentence|>",
    "<|END_OF_TURN_TOKEN|>", "<|end_of_turn|>", "<|endofturn|>", "[|endofturn|]", "<seed:eos>",
    "<|assistant_end|>", "<|role_end|>", "<|end_of_msg|>", "<|endofresponse|>", "<|endofassistant|>",
    "<end_of_utterance>", "<eoa>", "<｜hy_eos｜>", "</longcat_s>", "[e~[", "[END FINAL RESPONSE]"});

/// Speakers' names, before a colon. Here letter case counts.
inline constexpr std::string_view kModelName = "Assistant";
inline constexpr auto kOtherNames = std::to_array<std::string_view>({"User", "Human", "System"});

/// What opens the model's turn.
inline constexpr auto kModelTurns = std::to_array<std::string_view>({
    "<|im_start|>assistant", "<|start_header_id|>assistant",
    "<|header_start|>assistant", "<|start|>assistant", "<|assistant|>", "<｜Assistant｜>",
    "<start_of_turn>model", "<|turn>model", "[/INST]", "<|CHATBOT_TOKEN|>", "<|assistant_start|>",
    "<|begin_assistant|>", "<|im_assistant|>assistant", "<|start_of_role|>assistant",
    "<seed:bos>assistant", "[|assistant|]"});

/// What opens any other turn. The model's own marks are tried first.
inline constexpr auto kOtherTurns = std::to_array<std::string_view>({
    "<|im_start|>", "<|start_header_id|>",
    "<|header_start|>", "<|start|>", "<|user|>", "<|system|>", "<|observation|>", "<｜User｜>",
    "<start_of_turn>", "<|turn>", "[INST]", "<|USER_TOKEN|>", "<|SYSTEM_TOKEN|>", "<|user_start|>",
    "<|system_start|>", "<|begin_user|>", "<|begin_system|>", "<|im_user|>", "<|im_system|>",
    "<|start_of_role|>", "<seed:bos>", "[|user|]", "[|system|]"});

inline constexpr auto kPadding = std::to_array<std::string_view>({"<pad>", "<s>", "<bos>"});

/// What heads a new question, before a colon at the start of a line.
inline constexpr auto kQuestionHeadings = std::to_array<std::string_view>({
    "Question", "Q", "Puzzle", "Input"});

/// GLM's box, which is part of the reply.
inline constexpr MarkPair kBoxTokens{"<|begin_of_box|>", "<|end_of_box|>"};

// clang-format on

}  // namespace make24::prose
