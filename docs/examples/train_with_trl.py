"""A few steps of TRL's GRPO on the CPU, with make24's data set and reward. It downloads nothing.

    python train_with_trl.py FOLDER

It needs trl, make24[parquet] and a minute. The model is tiny, and its weights are random. It would
never write an answer, and so never be rewarded, so it is first shown the form of one. For a real
study, give GRPOTrainer a model's name in its place.

FOLDER gets the data set, and outputs.jsonl with the model's answers to the test set at some steps.
"""

# mypy: disable-error-code=import
import json
import string
import sys
from pathlib import Path
from typing import Any

import datasets
import tokenizers
import transformers
import trl

import make24
from make24.rewards import trl_reward

GAME: dict[str, Any] = {"size": 2, "deck": "1-9", "targets": "1-18", "ops": "+-"}
ON_CPU: dict[str, Any] = {"use_cpu": True, "bf16": False, "gradient_checkpointing": False}
QUIET: dict[str, Any] = {"report_to": "none", "save_strategy": "no", "disable_tqdm": True}
STEPS = 60
SAMPLES = 8
LONGEST_ANSWER = 12


def tiny_tokenizer() -> Any:
    pieces = ["<pad>", "<end>", "<answer>", "</answer>", *string.printable]
    letters = tokenizers.Tokenizer(tokenizers.models.BPE(dict(zip(pieces, range(len(pieces)))), []))
    letters.decoder = tokenizers.decoders.Fuse()
    # As special tokens, the tags would be left out of the text that TRL gives the reward.
    letters.add_tokens(["<answer>", "</answer>"])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=letters,
        pad_token="<pad>",
        eos_token="<end>",
        padding_side="left",
        chat_template="{% for m in messages %}{{ m.content }}"
        "{{ '=' if m.role == 'user' else eos_token }}{% endfor %}",
    )


def tiny_model(tokenizer: Any) -> Any:
    config = transformers.LlamaConfig(
        vocab_size=len(tokenizer),
        hidden_size=64,
        intermediate_size=128,
        num_hidden_layers=2,
        num_attention_heads=4,
        pad_token_id=tokenizer.pad_token_id,
        eos_token_id=tokenizer.eos_token_id,
        bos_token_id=None,
    )
    return transformers.LlamaForCausalLM(config)


def show_the_form(model: Any, tokenizer: Any, rows: Any, folder: Path) -> None:
    """Each prompt is answered with both signs, so this does not teach which is right."""
    lessons = [
        {
            "prompt": row["prompt"],
            "completion": [{"role": "assistant", "content": f"<answer>{a}{sign}{b}</answer>"}],
        }
        for row in rows
        for a, b in [row["cards"]]
        for sign in "+-"
    ]
    config = trl.SFTConfig(
        str(folder), max_steps=400, learning_rate=3e-3, logging_steps=100, **ON_CPU, **QUIET
    )
    lessons_set = datasets.Dataset.from_list(lessons)
    trl.SFTTrainer(model, config, train_dataset=lessons_set, processing_class=tokenizer).train()


def sample(model: Any, tokenizer: Any, rows: Any, step: int, path: Path) -> None:
    with path.open("a") as file:
        for row in rows:
            prompt = tokenizer.apply_chat_template(
                row["prompt"], add_generation_prompt=True, return_tensors="pt", return_dict=True
            )
            tokens = model.generate(
                **prompt,
                do_sample=True,
                max_new_tokens=LONGEST_ANSWER,
                num_return_sequences=SAMPLES,
            )
            replies = tokens[:, prompt["input_ids"].shape[1] :]
            for response in tokenizer.batch_decode(replies, skip_special_tokens=True):
                print(json.dumps({**row, "step": step, "response": response}), file=file)


def main(folder: Path) -> None:
    transformers.set_seed(1)
    make24.dataset(
        {"train": 60, "test": 12},
        seed=1,
        template="{cards} make {target}",
        layout="trl",
        output=folder,
        parquet=True,
        **GAME,
    )
    train, test = (
        datasets.Dataset.from_parquet(
            str(folder / f"{split}.parquet"), cache_dir=str(folder / "cache")
        )
        for split in ("train", "test")
    )
    tokenizer = tiny_tokenizer()
    model = tiny_model(tokenizer)
    outputs = folder / "outputs.jsonl"
    show_the_form(model, tokenizer, train, folder)
    sample(model, tokenizer, test, 0, outputs)

    config = trl.GRPOConfig(
        str(folder),
        max_steps=STEPS,
        learning_rate=5e-4,
        per_device_train_batch_size=8 * SAMPLES,
        num_generations=SAMPLES,
        max_completion_length=LONGEST_ANSWER,
        logging_steps=15,
        **ON_CPU,
        **QUIET,
    )

    class Examiner(transformers.TrainerCallback):
        def on_step_end(self, _config: Any, state: Any, _control: Any, **_more: Any) -> None:
            if state.global_step % config.logging_steps == 0:
                sample(model, tokenizer, test, state.global_step, outputs)

    trainer = trl.GRPOTrainer(
        model,
        trl_reward,
        config,
        train_dataset=train,
        processing_class=tokenizer,
        callbacks=[Examiner()],
    )
    trainer.train()

    for entry in trainer.state.log_history:
        if "reward" in entry:
            print(f"step {entry['step']}: mean reward {entry['reward']:.2f}")
    print(f"Now try: make24 verify {outputs} --group-by step --report report.html")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
