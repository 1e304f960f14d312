; A jump table: an interpreter runs a small program for each pixel.
; expect: 997B
%define FRAMES 500
%include "frame.inc"
frame:  mov ax, di
        mov dx, bp
        mov si, program
.next:  movzx bx, byte [si]
        inc si
        add bx, bx
        jmp [.table + bx]
.add:   add ax, dx
        jmp .next
.xor:   xor dx, ax
        jmp .next
.turn:  rol ax, 3
        jmp .next
.swap:  xchg ax, dx
        jmp .next
.const: add dl, [si]
        inc si
        jmp .next
.plot:  stosb
        cmp di, 64000
        jne frame
        ret
.table: dw .add, .xor, .turn, .swap, .const, .plot
program: db 0, 2, 1, 4, 77, 3, 2, 0, 1, 3, 5
