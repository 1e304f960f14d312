; A large program: 100 different routines with branches, called in turn.
; expect: D204
%define FRAMES 1000
%include "frame.inc"
frame:  mov ax, bp
        xor dx, dx
.pass:
%assign i 0
%rep 100
        call routine%[i]
%assign i i + 1
%endrep
        cmp di, 64000
        jne .pass
        ret
%assign i 0
%rep 100
routine%[i]:
        push cx
        mov cx, i % 3 + 1
.turn:  add ax, [table + i * 2]
        rol ax, i % 5 + 1
        test di, 64 << (i % 8)
        jz .plain
        xor al, ah
        add dx, ax
.plain: loop .turn
        mov [table + i * 2], dx
        stosb
        pop cx
        ret
%assign i i + 1
%endrep
table   equ 8000h
